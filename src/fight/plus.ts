/**
 * For whole numbers that are stored as floats. Given `+`, V8 converts both sides to integers and back, checking each step,
 * which takes twenty instructions. Its flag against that can crash a running process.
 */
export const plus = (total: number, amount: number): number => total - -amount;
