import {
  type CheckpointRecord,
  type FaultRecord,
  type Game,
  type Log,
  type LogRecord,
  missingStep,
  Playback,
  type RefusalRecord,
  type StepRecord,
  type StepResult,
  shapeOf,
} from '@runelog/core';
import { differences } from '../differences.ts';
import { commandIn } from '../retake.ts';
import { firstContrast } from './compare.ts';
import { breachAtEnd, breachInRefusal } from './contract.ts';
import { diagnose, drawFailure, foldFailure, refusalFailure, verdictOn } from './diagnose.ts';
import { Findings } from './findings.ts';
import { type TakeImpureCall, watchingImpurity } from './impurity.ts';
import type { Verification } from './report.ts';
import { rerunAhead } from './rerun-ahead.ts';
import { Rerunner } from './rerunner.ts';

export interface VerifyOptions {
  /** Also reruns the steps that were played under older rules. */
  readonly strict?: boolean;
  /** Called now and then with the share of the file that has been read. */
  onProgress?(fraction: number): void;
}

/** Checks a log against the rules, rerunning each step and each fault from the recorded world. */
export function verify(log: Log, game: Game, options: VerifyOptions = {}): Verification {
  return watchingImpurity((takeCall) => new Verifier(log, game, options, takeCall).run());
}

class Verifier {
  readonly #options: VerifyOptions;
  readonly #playback: Playback;
  readonly #rerunner: Rerunner;
  readonly #findings: Findings;
  /** The last step at which a checkpoint or the origin confirmed the fold. */
  #confirmed = 0;
  /** While steps rerun just as recorded, the rerunner's world folds them and the playback need not. */
  #isFoldBehind = false;

  constructor(log: Log, game: Game, options: VerifyOptions, takeCall: TakeImpureCall) {
    this.#options = options;
    this.#playback = new Playback(log, game);
    this.#rerunner = new Rerunner(game, log.header, takeCall);
    this.#findings = new Findings(log.source.name);
  }

  run(): Verification {
    const { reader, log, game } = this.#playback;
    const { size } = log.source;
    const { report } = this.#findings;
    try {
      while (this.#checkNext()) {
        this.#options.onProgress?.(reader.offset / size);
      }
      if (reader.position.n < 0) {
        throw missingStep(this.#playback, 0);
      }
      this.#findings.checkContract(breachAtEnd(this.#playback), reader.position.n);
      this.#checkUntouched();
      report.outcome = report.failure ? undefined : game.outcome(this.#playback.state);
      report.fingerprint = reader.position.chain;
    } catch (error) {
      this.#findings.stopAt(error, reader.position.n);
    }
    report.lastStep = reader.position.n;
    report.torn = reader.torn;
    report.ok = !report.failure && report.faults.every(({ status }) => status === 'fixed');
    return report;
  }

  /** Returns false at the end. */
  #checkNext(): boolean {
    const ahead = this.#isCurrent ? rerunAhead(this.#playback, this.#rerunner) : undefined;
    if (ahead?.isSame) {
      this.#findings.report.rerun += 1;
      this.#isFoldBehind = true;
      return true;
    }
    const record = this.#playback.reader.next();
    if (this.#isFoldBehind && record?.kind !== 'refused' && record?.kind !== 'note') {
      this.#playback.reset(this.#rerunner.world.committed);
      this.#isFoldBehind = false;
    }
    const result = ahead?.resultFor(record);
    if (record) {
      this.#playback.fold(record);
      this.#check(record, result);
    }
    return record !== undefined;
  }

  get #isCurrent(): boolean {
    const { reader, game } = this.#playback;
    return reader.position.rules === game.version;
  }

  /** `result` is that of a step which has been rerun already. */
  #check(record: LogRecord, result: StepResult | undefined): void {
    const isRerun = this.#isCurrent || this.#options.strict;
    if (record.kind === 'step' && isRerun) {
      this.#compare(record, result ?? this.#rerunner.run(record));
    } else if (record.kind === 'step') {
      this.#findings.report.notRerun += 1;
      this.#checkDraws(record);
      this.#rerunner.follow(record.events);
    } else if (record.kind === 'refused' && isRerun) {
      this.#rerunRefusal(record);
    } else if (record.kind === 'fault') {
      this.#rerunFault(record);
    } else if (record.kind === 'origin') {
      this.#rerunner.reset(record.origin);
      this.#confirmed = record.after;
    } else if (record.kind === 'checkpoint' && record.shape === shapeOf(this.#playback.game)) {
      this.#checkFold(record);
    }
  }

  #compare(record: StepRecord, result: StepResult): void {
    this.#findings.report.rerun += 1;
    if (
      result.kind === 'accepted' &&
      !firstContrast(record, result) &&
      !this.#rerunner.impureCall
    ) {
      this.#rerunner.world.commit();
      return;
    }
    this.#findings.fail(() => diagnose(this.#rerunner, record, result));
    this.#rerunner.reset(this.#playback.state);
  }

  #checkDraws(record: StepRecord | FaultRecord): void {
    const failure = drawFailure(this.#rerunner, record);
    if (failure) {
      this.#findings.fail(() => failure);
    }
  }

  /** Only the refusal must stand: its wording is free to change. */
  #rerunRefusal(record: RefusalRecord): void {
    const { game, reader } = this.#playback;
    const { after, cmd } = record;
    const result = this.#rerunner.run({ key: reader.position.key + 1, cmd });
    this.#rerunner.world.rollback();
    if (result.kind === 'refused') {
      this.#findings.checkContract(
        breachInRefusal(game, this.#rerunner.world.committed, cmd),
        after + 1,
        cmd,
      );
    } else {
      this.#findings.fail(() => refusalFailure(record, result));
    }
  }

  #rerunFault(record: FaultRecord): void {
    this.#checkDraws(record);
    this.#checkUntouched();
    this.#checkStillCommand(record);
    // Frozen, as in play: a rule that changes the state itself throws only there.
    this.#rerunner.reset(this.#playback.state, 'frozen');
    this.#findings.report.faults.push(verdictOn(record, this.#rerunner.run(record)));
    this.#rerunner.reset(this.#playback.state);
  }

  #checkFold(checkpoint: CheckpointRecord): void {
    const failure = this.#findings.checkFold((symptom) =>
      foldFailure(checkpoint, this.#playback, this.#confirmed, symptom),
    );
    if (failure) {
      this.#playback.reset(checkpoint.state);
      this.#rerunner.reset(checkpoint.state);
    }
    this.#confirmed = checkpoint.after;
    this.#checkUntouched();
  }

  /** The reruns' world must be the fold. If it is not, the rules changed it behind the events. */
  #checkUntouched(): void {
    const [touched] = differences(this.#playback.state, this.#rerunner.world.state);
    const breach = touched && `The rules change ${touched.path} directly, or evolve is not pure.`;
    this.#findings.checkContract(breach, this.#playback.n);
  }

  /** Otherwise renaming a command would turn its regression test into one that cannot fail. */
  #checkStillCommand({ after, cmd }: FaultRecord): void {
    if (!commandIn(this.#playback.game, cmd)) {
      const message = 'The command of a fault no longer exists, so it cannot be rerun.';
      this.#findings.fail(() => ({
        kind: 'rules',
        step: after + 1,
        command: cmd,
        message,
        contrasts: [],
      }));
    }
  }
}
