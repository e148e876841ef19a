// What `import ... from 'runelog/testing'` gives.
export {
  checkLaws,
  type DiceScript,
  type LawOptions,
  type Scenario,
  scenario as given,
} from '@runelog/lab/testing';
