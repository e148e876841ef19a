// One entry to bundle: fuzzing is twice as quick without the test runner's module loader.
export { fuzz } from '@runelog/lab';
export { PLANTED } from './planted.ts';
