import type { Backend } from '../model/backend-names.ts';
import { startBackend } from '../model/backends.ts';
import { Decoder } from '../model/decoder.ts';
import { checkKnownAnswer } from '../model/known-answer.ts';
import { packWeights } from '../model/weights.ts';
import { type Pack, packSpec } from '../pack/pack.ts';
import { Translator } from './translator.ts';

export interface Opened {
  translator: Translator;
  backend: Backend;
}

/** Opens a pack on the first of `backends` that starts and computes correctly. */
export async function openTranslator(pack: Pack, backends: readonly Backend[]): Promise<Opened> {
  const spec = packSpec(pack);
  const failures: string[] = [];
  for (const backend of backends) {
    let decoder: Decoder | undefined;
    try {
      const runtime = await startBackend(backend);
      decoder = new Decoder(spec.network, packWeights(pack), runtime);
      checkKnownAnswer(decoder, pack.manifest.knownAnswer);
      return { translator: new Translator(spec, decoder), backend };
    } catch (error) {
      decoder?.dispose();
      failures.push(`${backend}: ${(error as Error).message}`);
    }
  }
  throw new Error(`The model could not start (${failures.join('; ')})`);
}
