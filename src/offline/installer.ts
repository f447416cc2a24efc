import { BACKENDS, type Backend } from '../model/backend-names.ts';
import { startBackend } from '../model/backends.ts';
import { totalSize } from '../pack/files.ts';
import { isNewer, type Manifest, PACK_FORMAT } from '../pack/manifest.ts';
import { missingFiles, type Pack } from '../pack/pack.ts';
import { type Opened, openTranslator } from '../translator/open.ts';
import type { Translator } from '../translator/translator.ts';
import { downloadFiles, withRetries } from './download.ts';
import { fetchManifest } from './fetch-manifest.ts';
import type { PackStatus } from './pack-status.ts';
import { explain, type Failure, failureOf, PackError } from './problems.ts';
import { activate, readStored, removeStored, storeFile } from './store.ts';

const ignore = (): undefined => undefined;

/**
 * Keeps a translator running on the stored pack, and changes that pack. A new one takes over only when it is
 * whole, has given its known answer and is stored; until then, and after any failure, the old one translates.
 */
export class Installer {
  private current?: Opened & { manifest: Manifest };
  private status: PackStatus = { stored: false };
  private queue: Promise<unknown> = Promise.resolve();
  private readonly otherTabs = new BroadcastChannel('bolsillo-packs');

  constructor(
    private readonly folder: string,
    private readonly preferred: Backend,
    private readonly onStatus: (status: PackStatus) => void,
  ) {
    this.otherTabs.onmessage = () => this.verify(false);
    // It starts while the pack is read. A failure comes up again when the pack is opened.
    startBackend(preferred).catch(ignore);
  }

  get translator(): Translator | undefined {
    return this.current?.translator;
  }

  /** Checks every stored file, and runs the pack. What is lacking is downloaded, or offered if not `mayDownload`. */
  verify(mayDownload: boolean): Promise<PackStatus> {
    return this.task(async () => {
      if (await this.runStored()) return;
      if (mayDownload) await this.fetchAndSwitch();
      else await this.offer(await withRetries(() => fetchManifest(this.folder)));
    });
  }

  /** Installs what the server has now, fetching only the files that are not stored. */
  download(): Promise<PackStatus> {
    return this.task(() => this.fetchAndSwitch());
  }

  /** Offers a later release, if there is one. A failure is only returned, because being offline is no fault. */
  async checkForUpdate(): Promise<Failure | undefined> {
    try {
      const manifest = await fetchManifest(this.folder);
      if (this.status.stored && this.isUpdate(manifest)) await this.offer(manifest);
    } catch (error) {
      const failure = failureOf(error);
      if (failure.problem === 'newer') this.report({ failure });
      return failure;
    }
  }

  /** The user chose this pack, so it replaces even a later one. */
  installArchive(archive: Blob): Promise<PackStatus> {
    return this.task(async () => {
      const { fromArchive } = await import('./pack-archive.ts');
      const pack = await fromArchive(archive).catch(explain('file'));
      // These replace any damaged copies.
      for (const file of pack.manifest.files)
        await storeFile(file, pack.files.get(file.name) as ArrayBuffer).catch(ignore);
      await this.switchTo(pack, true);
    });
  }

  /** Undefined, with the status saying why, if the stored pack is not whole. */
  async archive(): Promise<Blob | undefined> {
    const pack = await readStored().catch(ignore);
    if (pack && missingFiles(pack).length === 0) return (await import('./pack-archive.ts')).toArchive(pack);
    await this.verify(false);
  }

  remove(): Promise<PackStatus> {
    return this.task(async () => {
      await removeStored().catch(explain('storage'));
      this.run(undefined, false);
      this.otherTabs.postMessage(null);
    });
  }

  /** One at a time. */
  private task(work: () => Promise<void>): Promise<PackStatus> {
    const done = this.queue.then(async () => {
      this.report({ failure: undefined });
      const failure = await work().then(ignore, failureOf);
      this.report({ failure, progress: undefined });
      return this.status;
    });
    this.queue = done;
    return done;
  }

  /** Whether there is a whole pack in storage, which is then the one running. */
  private async runStored(): Promise<boolean> {
    if (!isSecureContext) throw new PackError('insecure', 'Hashes and service workers need HTTPS');
    const pack = await readStored().catch(ignore);
    const whole = pack !== undefined && missingFiles(pack).length === 0;
    const same = whole && pack.manifest.version === this.current?.manifest.version;
    this.report({ stored: same });
    if (pack && pack.manifest.format > PACK_FORMAT) throw new PackError('newer', `format ${pack.manifest.format}`);
    if (whole && !same) this.run(await this.open(pack), true);
    return whole;
  }

  private async fetchAndSwitch(): Promise<void> {
    const manifest = await withRetries(() => fetchManifest(this.folder));
    if (this.status.stored && !this.isUpdate(manifest)) return this.report({ offer: undefined });
    const held = await this.held(manifest);
    const files = new Map(held.files);
    await downloadFiles(
      this.folder,
      missingFiles(held),
      async (file, bytes) => {
        files.set(file.name, bytes);
        await storeFile(file, bytes).catch(ignore);
      },
      (progress) => this.report({ progress }),
    );
    // A damaged pack is replaced even by an earlier release.
    await this.switchTo({ manifest, files }, !this.status.stored);
  }

  private async switchTo(pack: Pack, force: boolean): Promise<void> {
    const opened = await this.open(pack);
    let activated = false;
    try {
      activated = await activate(pack, force).catch(explain('storage'));
    } finally {
      // With nothing stored to fall back on, a pack that cannot be stored still serves until the page closes.
      if (activated || !this.status.stored) this.run(opened, activated);
      else opened.translator.dispose();
    }
    this.otherTabs.postMessage(null);
    // What was stored is read back before anyone is told that it is ready.
    if (!(await this.runStored())) throw new PackError('storage', 'The pack was stored, but could not be read back');
  }

  private async open(pack: Pack): Promise<Opened & { manifest: Manifest }> {
    const backends = this.current ? [this.current.backend] : [...new Set([this.preferred, ...BACKENDS])];
    const opened = await openTranslator(pack, backends).catch(explain(this.current ? 'check' : 'engine'));
    return { ...opened, manifest: pack.manifest };
  }

  private run(next: typeof this.current, stored: boolean): void {
    this.current?.translator.dispose();
    this.current = next;
    const { languages, version, credits, files } = next?.manifest ?? ({} as Manifest);
    const running = next && { languages, version, credits, size: totalSize(files), backend: next.backend };
    this.report({ running, stored, offer: undefined });
  }

  /** A stale manifest from a cache is not one, and a rollback is, because it was published later. */
  private isUpdate(manifest: Manifest): boolean {
    const own = this.current?.manifest;
    return !own || (manifest.version !== own.version && isNewer(manifest, own));
  }

  private async held(manifest: Manifest): Promise<Pack> {
    return (await readStored(manifest).catch(ignore)) ?? { manifest, files: new Map() };
  }

  private async offer(manifest: Manifest): Promise<void> {
    const size = totalSize(missingFiles(await this.held(manifest)));
    if (!this.status.stored || this.isUpdate(manifest)) this.report({ offer: { version: manifest.version, size } });
  }

  private report(change: Partial<PackStatus>): void {
    this.status = { ...this.status, ...change };
    this.onStatus(this.status);
  }
}
