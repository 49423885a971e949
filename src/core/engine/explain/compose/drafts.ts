import type { SendCommand } from '../../commands/command.ts';
import { channelFor, letterFor } from '../../commands/send.ts';
import type { Message } from '../../routing/message.ts';
import { draft } from '../../routing/post.ts';
import type { Run } from '../../state/run.ts';

/** The messages that the command would send. */
export function draftsOf(run: Run, command: SendCommand): Message[] {
  const channel = channelFor(run, command);
  return draft(run, channel, letterFor(run, channel, command));
}
