import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeLink } from '../../project/link.js';
import { Field, Form } from '../fields.js';
import { Prose } from '../problem-text.js';
import { useWords, useWorkbench } from '../state/workbench.js';
import { Dialog } from './dialog.js';
import { copy } from './copy-and-download.js';

/** It opens once the work holds every change, or its link would lack the last. */
export function Share({ onClose }: { onClose(): void }): VNode | null {
  return useWorkbench().chartChanges.isBehind.value ? null : <ShareDialog onClose={onClose} />;
}

function ShareDialog({ onClose }: { onClose(): void }): VNode {
  const { workspace } = useWorkbench();
  const words = useWords();
  const fragment = useMemo(() => writeLink(workspace.work.value), []);
  const said = useSignal('');
  const link = `${location.href.replace(/#.*/s, '')}#${fragment}`;

  async function copyLink(): Promise<void> {
    said.value = (await copy({ 'text/plain': Promise.resolve(link) })) ? words.copied : words.copyByHand;
  }

  return (
    <Dialog title={words.share} onClose={onClose}>
      {fragment === null ? (
        <p class="problem warning">{words.tooLargeForLink}</p>
      ) : (
        <>
          <p>{words.shareIntro}</p>
          <Form onSubmit={() => void copyLink()}>
            <Field wide label={words.link}>
              {(id) => (
                <input id={id} type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
              )}
            </Field>
            <button class="primary" autofocus>
              {words.copy}
            </button>
          </Form>
          {location.protocol === 'file:' && (
            <p class="tip">
              <Prose text={words.shareFromDisk} />
            </p>
          )}
          <p class="said" role="status">
            {said.value}
          </p>
        </>
      )}
    </Dialog>
  );
}
