export { playBatch as default } from '../run/batch.js';
