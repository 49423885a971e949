name: A callback needs exactly one ssn
rules: bpel
steps:
  - send: Application
    xml: <customer><ssn>000-12-3456</ssn><name>Ada Brandt</name></customer>
  - send: Credit score
    id: capitals
    xml: <customer><SSN>000-12-3456</SSN><creditScore>720</creditScore></customer>
  - send: Credit score
    id: two
    xml: <customer><ssn>000-12-3456</ssn><ssn>000-98-7654</ssn><creditScore>720</creditScore></customer>
  - expect:
      instances:
        A#1: { waiting: [awaitScore] }
      messages:
        capitals: { state: invalid, reason: missing-value }
        two: { state: invalid, reason: wrong-type }
