import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';

/** Radio buttons, which come with the arrow keys and all that a screen reader needs. */
export function Tabs<Key extends string>(props: {
  name: string;
  labels: Record<Key, string>;
  chosen: Signal<Key>;
}): VNode {
  const { name, labels, chosen } = props;
  return (
    <fieldset class="tabs" aria-label={name}>
      {(Object.keys(labels) as Key[]).map((key) => (
        <label key={key}>
          <input
            type="radio"
            name={name}
            checked={chosen.value === key}
            onChange={() => {
              chosen.value = key;
            }}
          />
          {labels[key]}
        </label>
      ))}
    </fieldset>
  );
}
