name: Scores come back out of order
rules: bpel
steps:
  - send: Application
    xml: <customer><ssn>000-12-3456</ssn><name>Ada Brandt</name></customer>
  - send: Application
    xml: <customer><ssn>000-98-7654</ssn><name>Ben Okafor</name></customer>
  - complete: rateCustomer
    instance: B#2
    variables: { points: 540 }
  - expect:
      instances:
        A#1: { waiting: [awaitScore] }
        A#2: { state: completed, variables: { score: 540 }, visits: { declined: 1 } }
  - complete: rateCustomer
    instance: B#1
    variables: { points: 720 }
  - expect:
      instances:
        A#1: { state: completed, variables: { score: 720 }, visits: { approved: 1 } }
      findings: []
