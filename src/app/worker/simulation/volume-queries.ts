import { channelFor } from '../../../core/engine/commands/send.ts';
import type { MessageForm } from '../../../core/engine/explain/compose/form.ts';
import type { Run } from '../../../core/engine/state/run.ts';
import type { MessageRef } from '../../../core/project/elements.ts';
import { outcomesOf } from '../../../core/scenario/volume/counts.ts';
import { type ColumnOutline, outlineOf, type Survey, surveyOf } from '../../../core/scenario/volume/log/survey.ts';
import { heatOf } from '../../../core/scenario/volume/results/heat.ts';
import { type LedgerFormat, ledgerOf } from '../../../core/scenario/volume/results/ledger.ts';
import { waitingCurve } from '../../../core/scenario/volume/results/waiting-curve.ts';
import { roundOptions, templateForm } from '../../../core/scenario/volume/round-options.ts';
import type { Mapping } from '../../../core/scenario/volume/steps.ts';

export const VOLUME_QUERIES = {
  outcomes: outcomesOf,
  waitingCurve,
  heat: heatOf,
  roundOptions,
  templateForm: (run: Run, message: MessageRef): MessageForm => templateForm(run, channelFor(run, message)),
  ledger: (run: Run, format: LedgerFormat): Blob =>
    new Blob(Array.from(ledgerOf(run, format), (piece) => new Blob([piece]))),
  logOutline: async (run: Run, file: string, log: Blob): Promise<ColumnOutline[]> =>
    outlineOf(run.catalogue, file, await log.text()),
  logSurvey: async (run: Run, file: string, log: Blob, mapping: Mapping): Promise<Survey> =>
    surveyOf(run, file, await log.text(), mapping),
};
