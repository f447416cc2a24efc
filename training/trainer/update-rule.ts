/** How weights are updated. */
export interface OptimiserConfig {
  /** With `muon`, tables, biases and gains still use Adam. */
  method: 'muon' | 'adam';
  rate: number;
  warmUpSteps: number;
  weightDecay: number;
}

export const MAX_GRADIENT_NORM = 1;
export const MOMENTUM = 0.95;
export const ADAM = { beta1: 0.9, beta2: 0.98, epsilon: 1e-9 };
/** The quintic of Muon (Jordan et al. 2024), which pushes every singular value towards 1. */
export const NEWTON_SCHULZ = { a: 3.4445, b: -4.775, c: 2.0315, steps: 5 };

export function usesMuon({ method }: OptimiserConfig, name: string, shape: readonly number[]): boolean {
  return method === 'muon' && shape.length === 2 && !name.startsWith('table/');
}

/** Makes an orthogonalised update as large as Adam's, so that one rate suits both. */
export function muonScale(shape: readonly number[]): number {
  return 0.2 * Math.sqrt(Math.max(...shape));
}
