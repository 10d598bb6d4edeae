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
  const sending = useChange((typed: string) => send(readBody(startChat.body, () => ({ text: typed }))), {
    onSuccess: onSent,
  });

  // The box empties at once, so that the next line can be typed, and gets back whatever was not sent.
  function submit(event: FormEvent | KeyboardEvent): void {
    event.preventDefault();
    if (sending.isPending) return;
    setText('');
    sending.mutate(text, { onError: () => setText((since) => [text, since].filter(Boolean).join('\n')) });
  }

  function sendOnEnter(event: KeyboardEvent): void {
    // A touch keyboard has no Shift+Enter, and an input method uses Enter to choose a word.
    const isForTyping = event.shiftKey || event.nativeEvent.isComposing || matchMedia('(pointer: coarse)').matches;
    if (event.key === 'Enter' && !isForTyping) submit(event);
  }

  return (
    <form onSubmit={submit} className="grid gap-2 border-t p-3 sm:px-5">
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
      <div className="flex items-center gap-3">
        <p className="text-xs text-muted max-sm:hidden pointer-coarse:hidden">
          Enter sends. Shift and Enter starts a new line.
        </p>
        <Button type="submit" variant="primary" icon={SendHorizontal} busy={sending.isPending} className="ml-auto">
          Send
        </Button>
      </div>
    </form>
  );
}
