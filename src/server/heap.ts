import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with much memory, V8 lets garbage grow to several times what is in use before it collects. This holds
 * it to half. It is a setting of the whole process, so only a program that owns its process calls it.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
