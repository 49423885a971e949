name: Without the ID, References finds the claim
description: The customer has rewritten the subject. The mail is encoded and folded, as mail programs send it.
steps:
  - send: Claim
    payload: { claimNo: C-701, email: ada@example.org }
  - send: Claim
    payload: { claimNo: C-702, email: ben@example.org }
  - send: Answer
    id: answer
    email: |
      From: ada@example.org
      To: claims@example.com
      Subject: =?UTF-8?Q?Gr=C3=BC=C3=9Fe_aus_K=C3=B6ln?=
      Message-ID: <reply-1@example.org>
      References: <C-701@example.com>
       <forwarded-7@example.org>
      Content-Type: text/plain; charset=UTF-8
      Content-Transfer-Encoding: quoted-printable

      On 28 December, in K=C3=B6ln.
  - expect:
      instances:
        Claims#1: { waiting: [assessClaim], variables: { answer: "On 28 December, in Köln." } }
        Claims#2: { waiting: [answerOrTimeout] }
      messages:
        answer: { state: delivered, to: [Claims#1/answered] }
      findings: []
