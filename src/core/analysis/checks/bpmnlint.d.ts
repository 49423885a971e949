declare module 'bpmnlint/rules/*' {
  interface Reporter {
    report(id: string, message: string): void;
  }
  export default function createRule(): { check(element: object, reporter: Reporter): void };
}
