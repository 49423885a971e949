import PostalMime from 'postal-mime';
import { expect, test } from 'vitest';
import { parseEmail } from './email.ts';
import { formatEmail } from './format-email.ts';

const REPLY = `Received: by a
Received: by b
From: "Doe, J." <j@example.org>
To: Desk <desk@example.org>, other@example.org
Subject: =?UTF-8?Q?AW:_Gr=C3=BC?=
 =?ISO-8859-1?B?32U=?= [42]
Message-ID: <m2@example.org>
In-Reply-To: <m1@example.org> (a comment)
References: <m0@example.org>
\t<m1@example.org>
Content-Type: multipart/mixed;
 boundary="a+b"

preamble
--a+b
Content-Type: multipart/alternative; boundary=a+b2

--a+b2
Content-Type: text/plain; charset=iso-8859-1
Content-Transfer-Encoding: quoted-printable

Sch=F6n, a lo=
ng line =3D 1
--a+b2
Content-Type: text/html

<p>no</p>
--a+b2--
--a+b
Content-Type: text/plain
Content-Disposition: attachment; filename=a.txt

attached
--a+b--
epilogue`;

test('A mail with folded and encoded headers and nested parts gives its payload and all its headers', () => {
  const { payload, headers } = parseEmail(REPLY);
  expect(payload).toEqual({
    from: 'j@example.org',
    to: 'desk@example.org, other@example.org',
    subject: 'AW: Grüße [42]',
    text: 'Schön, a long line = 1',
    messageId: 'm2@example.org',
    inReplyTo: 'm1@example.org',
    references: ['m0@example.org', 'm1@example.org'],
  });
  expect(headers).toMatchObject({
    Received: ['by a', 'by b'],
    'Message-ID': '<m2@example.org>',
    'message-id': '<m2@example.org>',
  });
});

test.each([
  REPLY,
  'Subject: a\nContent-Type: text/plain; charset="utf-8"\nContent-Transfer-Encoding: BASE64\n\nR3LDvM\nOfZQ==\n',
  'Subject: a\nContent-Type: text/plain; charset=shift_jis\nContent-Transfer-Encoding: quoted-printable\n\n=83e=83X=83g',
  'Subject: Grüße\n\nÄ\n\nb',
  'From a@example.org Mon Jan  6 10:00:00 2025\nSubject: a\n\nb',
])('Mail %# has the subject and text that postal-mime finds', async (mail) => {
  const { subject, text } = await PostalMime.parse(mail);
  expect(parseEmail(mail).payload).toMatchObject({ subject, text: text.trimEnd() });
});

test('A mail that has only HTML gives its text', () => {
  const mail = 'Subject: a\nContent-Type: text/html\n\n<style>p{}</style><p>ref:&nbsp;7</p><p>a &lt; b</p>';
  expect(parseEmail(mail).payload.text).toBe('ref:\u00A07\na < b');
});

test('A formatted mail reads back the same, and a line break in a value adds no header', () => {
  const { payload } = parseEmail(REPLY);
  expect(parseEmail(formatEmail(payload)).payload).toEqual(payload);
  expect(parseEmail(formatEmail({ subject: 'a\nTo: b@example.org' })).payload.to).toBeNull();
});
