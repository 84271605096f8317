/** The controls for the rules, and those for the combatants. */
import type { VNode } from 'preact';
import { colourOf } from '../../report/charts/theme.js';
import type { Change } from '../text/changes.js';
import type { Group } from '../text/controls.js';
import { change } from './changing.js';
import { ControlRow, Help, Refusal } from './control.js';
import { SETS, set } from './layout.js';
import { currentFaults, focus, panel, type Reading } from './state.js';
import { Tabs } from './tabs.js';

/** @param open How many of the first are unfolded. */
function Groups({ groups, owner, open }: { groups: Group[]; owner: string; open: number }): VNode[] {
  return groups.map(({ heading, controls }, i) => {
    const rows = controls.map((control) => <ControlRow key={control.path.join()} control={control} owner={owner} />);
    return heading ? (
      <details key={heading} open={i < open}>
        <summary>{heading}</summary>
        {rows}
      </details>
    ) : (
      <div key="" class="plain">
        {rows}
      </div>
    );
  });
}

/** A list that does something when an entry is picked. The arrow keys would pick at once, so it has a button. */
function Adder(props: { label: string; options: [value: string, text: string][]; onAdd(value: string): void }): VNode {
  return (
    <form
      class="adder"
      onSubmit={(event) => {
        event.preventDefault();
        props.onAdd(new FormData(event.currentTarget).get('choice') as string);
        event.currentTarget.reset();
      }}
    >
      <select name="choice" aria-label={props.label} required>
        <option value="">{props.label}…</option>
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      <button type="submit">Add</button>
    </form>
  );
}

function Rules({ variants, presets, variant, rules }: Reading): VNode {
  const arrange = (kind: Extract<Change, { variant: string }>['kind'], name = variant): void => {
    change('variants', { kind, variant: name });
    // A new one comes last, which is where the focus is by default.
    if (kind === 'add' || kind === 'copy') focus.value = { ...focus.value, variant: undefined };
    else focus.value = { ...focus.value, variant };
  };
  const at = variants.findIndex(({ name }) => name === variant);
  return (
    <>
      <fieldset class="picks">
        <legend>Rule sets to compare</legend>
        {variants.map(({ name, isAltered }, i) => (
          <label key={name} class="pick">
            <input
              type="radio"
              name="variant"
              checked={name === variant}
              onChange={() => {
                focus.value = { ...focus.value, variant: name };
              }}
            />
            <bdi class="variant" style={{ '--colour': colourOf(i) }}>
              {name}
            </bdi>
            <small>{[i === 0 && 'baseline', isAltered && 'altered'].filter(Boolean).join(', ')}</small>
          </label>
        ))}
        <div class="actions">
          <button type="button" class="quiet" onClick={() => arrange('copy')}>
            Extend as a house rule
          </button>
          {variants[at].isAltered && (
            <button type="button" class="quiet" onClick={() => arrange('reset')}>
              Reset
            </button>
          )}
          {at > 0 && (
            <button type="button" class="quiet" onClick={() => arrange('promote')}>
              Make baseline
            </button>
          )}
          {variants.length > 1 && (
            <button type="button" class="quiet" onClick={() => arrange('drop')}>
              Remove
            </button>
          )}
        </div>
        <Adder
          label="Another rule set"
          options={presets.map(({ name, summary }) => [name, `${name}: ${summary}`])}
          onAdd={(name) => arrange('add', name)}
        />
        <Refusal of="variants" />
      </fieldset>
      <h2>
        The rules of{' '}
        <bdi class="variant" style={{ '--colour': colourOf(at) }}>
          {variant}
        </bdi>
      </h2>
      <Groups groups={rules} owner={variant} open={4} />
    </>
  );
}

function Combatants({ sides, combatant, traits, charms }: Reading): VNode {
  const cast = [...new Set(sides.flatMap(({ controls }) => controls.map(({ label }) => label)))];
  const study = (kind: 'learn' | 'forget', charm: string): void => change('charms', { kind, combatant, charm });
  return (
    <>
      <fieldset class="picks chips">
        <legend>Who to change</legend>
        {cast.map((name) => (
          <label key={name} class="pick">
            <input
              type="radio"
              name="combatant"
              checked={name === combatant}
              onChange={() => {
                focus.value = { ...focus.value, combatant: name };
              }}
            />
            <bdi>{name}</bdi>
          </label>
        ))}
      </fieldset>
      <h2>
        <bdi>{combatant}</bdi>
      </h2>
      <div class="plain">
        {sides.flatMap(({ heading, controls }) =>
          controls
            .filter(({ label }) => label === combatant)
            .map((control) => (
              <ControlRow
                key={control.path.join()}
                control={{ ...control, label: `How many in ${heading}` }}
                owner={combatant}
              />
            )),
        )}
      </div>
      <Groups groups={traits.slice(0, 2)} owner={combatant} open={2} />
      <details open>
        <summary>Charms</summary>
        <ul class="charms">
          {charms.known.map((charm) => (
            <li key={charm}>
              <bdi>{charm}</bdi>
              <button type="button" aria-label={`Remove ${charm}`} onClick={() => study('forget', charm)}>
                ×
              </button>
            </li>
          ))}
        </ul>
        <Adder
          label="Another Charm"
          options={charms.others.map((charm) => [charm, charm])}
          onAdd={(charm) => study('learn', charm)}
        />
        <Refusal of="charms" />
      </details>
      <Groups groups={traits.slice(2)} owner={combatant} open={0} />
    </>
  );
}

export function Controls(): VNode {
  const reading = panel.value;
  const isBroken = currentFaults.value.length > 0;
  return (
    <aside class="controls" aria-label="Controls">
      <Tabs name="Set of controls" labels={SETS} chosen={set} />
      <fieldset class="body" disabled={isBroken}>
        {reading && (set.value === 'rules' ? <Rules {...reading} /> : <Combatants {...reading} />)}
      </fieldset>
      {isBroken ? <p class="refusal">The controls come back when the scenario is mended.</p> : <Help />}
    </aside>
  );
}
