name: One customer applies twice
description: Two instances own the same value, so the score names both and goes to neither.
rules: bpel
steps:
  - send: Application
    xml: <customer><ssn>000-12-3456</ssn><name>Ada Brandt</name></customer>
  - send: Application
    xml: <customer><ssn>000-12-3456</ssn><name>Ada Brandt</name></customer>
  - send: Credit score
    id: score
    xml: <customer><ssn>000-12-3456</ssn><creditScore>720</creditScore></customer>
  - expect:
      instances:
        A#1: { waiting: [awaitScore] }
        A#2: { waiting: [awaitScore] }
      messages:
        score: { state: ambiguous, reason: several-matches }
