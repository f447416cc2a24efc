import '@tensorflow/tfjs-backend-webgl';
import type { MathBackendWebGL } from '@tensorflow/tfjs-backend-webgl';
import * as tf from '@tensorflow/tfjs-core';
import { type Matrix, TfjsRuntime } from './tfjs-runtime.ts';

// Otherwise every sentence length compiles shaders of its own.
tf.env().set('WEBGL_USE_SHAPES_UNIFORMS', true);

export class WebglRuntime extends TfjsRuntime {
  /** A lost context gives zeros, which would decode to nonsense, and is never restored. */
  override read(x: Matrix): Float32Array {
    const values = super.read(x);
    if ((tf.backend() as MathBackendWebGL).gpgpu.gl.isContextLost()) throw new Error('The WebGL context was lost');
    return values;
  }
}
