import * as v from 'valibot';

export const positiveInteger = v.pipe(v.number(), v.integer(), v.minValue(1));

export const NetworkConfigSchema = v.pipe(
  v.strictObject({
    vocabulary: v.pipe(positiveInteger, v.maxValue(0x10000)),
    embedding: positiveInteger,
    /** The width of each LSTM layer; a bidirectional one gives half to each direction. */
    units: positiveInteger,
    encoderLayers: positiveInteger,
    decoderLayers: positiveInteger,
    bidirectional: v.boolean(),
    /**
     * With a width: residual blocks, each with a ReLU layer that wide, and attention in every decoder
     * block. With null: plain stacked LSTMs, and Luong's global attention on top.
     */
    feedForward: v.nullable(positiveInteger),
    heads: positiveInteger,
    /** Gives each decoder step the previous step's output, so training goes step by step. */
    inputFeeding: v.boolean(),
    /** One table for source, target and output, instead of three. */
    tied: v.boolean(),
  }),
  v.check(({ units, heads }) => units % heads === 0 && units % 2 === 0, 'units must be even and divide by heads'),
  v.check(
    ({ feedForward, units, embedding, inputFeeding }) => !feedForward || (units === embedding && !inputFeeding),
    'residual blocks need units equal to embedding, and no input feeding',
  ),
);

export type NetworkConfig = v.InferOutput<typeof NetworkConfigSchema>;
