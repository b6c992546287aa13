export { default } from '../../fixtures/world/tally.ts';
