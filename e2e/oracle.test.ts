import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSource } from '../src/cli/read-project.ts';
import { importProject } from '../src/core/import-project.ts';
import { createSimulation, openProject } from '../src/core/index.ts';
import { nodesOf } from '../src/core/project/elements.ts';

const CORPUS = '../shared/corpus';
const imported = async (folder) => importProject((await readSource(folder)).files);
const countIn = (pattern, expression) =>
  globSync(pattern).flatMap((file) => readFileSync(file, 'utf8').match(expression) ?? []).length;

describe.skipIf(!existsSync(CORPUS))('the public corpus (skipped where it is absent)', () => {
  test('every Oracle project comes in with all its correlation items and aliases, at its own coordinates', async () => {
    const folders = globSync(`${CORPUS}/oracle-bpm/**/project_properties.wsdl`).map(dirname);
    expect(folders).not.toEqual([]);
    for (const folder of folders) {
      const project = await imported(folder);
      const { messages, signals } = project.catalogue;
      expect(
        Object.values(project.files)
          .join('')
          .match(/<bpmnext:/g),
      ).toHaveLength(countIn(`${folder}/**/*.bpmn`, /<bpmnext:/g));
      expect([...nodesOf(project)].flatMap(({ node }) => node.correlations)).toHaveLength(
        countIn(`${folder}/**/*.bpmn`, /:CorrelationItem /g),
      );
      expect([...messages, ...signals].flatMap(({ aliases }) => aliases).length).toBeGreaterThanOrEqual(
        countIn(`${folder}/*.wsdl`, /:propertyAlias /g),
      );
      expect(project.notes.filter(({ code }) => code === 'lifted-layout')).toHaveLength(project.diagrams.length);
    }
  });

  test('the loan application has its keys, and each applicant is followed from BackOffice to LoanOrigination and back', async () => {
    const project = await openProject((await imported(`${CORPUS}/oracle-bpm/12c-ch06-correlation`)).files);
    const { keys, messages } = project.catalogue;
    expect(keys.filter(({ origin }) => origin!.endsWith('.bpmn'))).toHaveLength(8);
    expect(keys.filter(({ origin }) => origin!.endsWith('.bpel'))).toMatchObject([
      { id: 'CorrSet', properties: ['Property1'] },
    ]);

    const simulation = createSimulation(project);
    const idOf = (name): string => [...nodesOf(project)].find(({ node }) => node.name === name)!.node.id;
    function send(name: string, applicant: string) {
      const [sample] = messages.find((message) => message.name === name)!.samples;
      simulation.send(name, { xml: sample!.replace('ApplicantID>1<', `ApplicantID>${applicant}<`) });
    }
    send('startBO', 'Ann');
    send('startBO', 'Bob');
    send('checkLoanStatus', 'Ann');
    simulation.complete(idOf('AppVerificationTask'), {
      instance: 'LoanOrigination#2',
      variables: { ApplicationVertificationOutcom: 'REJECT' },
    });

    const report = simulation.report();
    const receiversOf = (name) => report.messages.filter((message) => message.name === name).flatMap(({ to }) => to);
    expect(receiversOf('startLOEvent')).toEqual(
      [1, 2].map((count: number) => `LoanOrigination#${count}/${idOf('startLOEvent')}`),
    );
    expect(receiversOf('checkLoanStatus')).toEqual([`LoanOrigination#1/${idOf('CheckLoanStatus')}`]);
    expect(receiversOf('endLOResponse')).toEqual([`BackOffice#2/${idOf('RespLoanOrigination')}`]);
    expect(Object.values(report.instances).flatMap(({ incidents }) => incidents)).toEqual([]);
  });

  test("each of Apache ODE's BPEL projects gives a key for every correlation set", async () => {
    const folders = new Set<string>(globSync(`${CORPUS}/apache-ode/*/*.bpel`).map(dirname));
    expect(folders.size).toBeGreaterThan(0);
    for (const folder of folders) {
      const { keys } = (await imported(folder)).catalogue;
      const declared = globSync(`${folder}/*.bpel`).flatMap(
        (file) => readFileSync(file, 'utf8').match(/(?<=correlationSet\s[^>]*?name=")[^"]+/g) ?? [],
      );
      expect(new Set(keys.map(({ name }) => name))).toEqual(new Set(declared));
    }
  });
});
