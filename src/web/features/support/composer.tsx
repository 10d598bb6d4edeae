import { SendHorizontal } from 'lucide-react';
import { type FormEvent, type KeyboardEvent, type ReactElement, useState } from 'react';
import { type Chat, startChat } from '../../../protocol/routes/support.ts';
import { readBody } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea } from '../../ui/text-field.tsx';

interface ComposerProps {
  send: (body: { text: string }) => Promise<Chat>;
  onSent?: (chat: Chat) => void;
  autoFocus?: boolean;
}

export function Composer({ send, onSent, autoFocus }: ComposerProps): ReactElement {
  const [text, setText] = useState('');
  const sending = useChange((typed: string) => send(readBody(startChat.body, () => ({ text: typed }))));

  // The box empties at once, so that the next line can be typed, and gets back whatever was not sent.
  function submit(event: FormEvent | KeyboardEvent): void {
    event.preventDefault();
    if (sending.isPending) return;
    setText('');
    sending.mutate(text, {
      onSuccess: onSent,
      onError: () => setText((since) => [text, since].filter(Boolean).join('\n')),
    });
  }

  function sendOnEnter(event: KeyboardEvent): void {
    // A touch keyboard has no Shift+Enter, and an input method uses Enter to choose a word.
    const isForTyping = event.shiftKey || event.nativeEvent.isComposing || matchMedia('(pointer: coarse)').matches;
    if (event.key === 'Enter' && !isForTyping) submit(event);
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-[1fr_auto] items-start gap-2 border-t p-3 sm:px-5">
      <TextArea
        label="Message"
        hideLabel
        placeholder="Write a message"
        rows={2}
        autoFocus={autoFocus}
        value={text}
        error={sending.fields.text ?? sending.error?.message}
        onChange={({ target }) => {
          setText(target.value);
          if (sending.isError) sending.reset();
        }}
        onKeyDown={sendOnEnter}
      />
      <Button type="submit" variant="primary" icon={SendHorizontal} busy={sending.isPending}>
        <span className="max-sm:sr-only">Send</span>
      </Button>
      <p className="col-span-2 text-xs text-muted max-sm:hidden pointer-coarse:hidden">
        Enter sends. Shift and Enter starts a new line.
      </p>
    </form>
  );
}
