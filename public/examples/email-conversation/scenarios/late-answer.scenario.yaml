name: An answer after a week finds the claim closed
steps:
  - send: Claim
    payload: { claimNo: C-701, email: ada@example.org }
  - advance: P7D
  - send: Answer
    id: answer
    email: |
      From: ada@example.org
      To: claims@example.com
      Subject: Re: Your claim C-701 [1c2e877a8d98f22f67889b58e47319de]
      Message-ID: <reply-1@example.org>

      Sorry, I was away.
  - expect:
      instances:
        Claims#1: { state: completed, visits: { closed: 1 } }
      messages:
        answer: { state: invalid, reason: owner-ended }
