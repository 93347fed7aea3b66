import { partition, range } from "es-toolkit";
import { useState, type ReactNode } from "react";
import { sentenceCase } from "@/app/_ui/words";
import { lengthFieldOf, type OptionField } from "@/lib/engine/options";
import { PACES } from "@/lib/engine/pace";
import { TURN_SECONDS } from "@/lib/engine/optional/slot";
import type { Settings } from "@/lib/sessions/launch/settings";
import { MOST_MINUTES } from "@/lib/tables/limits";
import { ExperimentRows } from "./experiment-rows";
import { isCase, type GameOffer } from "./game-picker";
import { ChoiceRow, OptionRow, Row } from "./option-rows";
import { SlotAdvice } from "./slot-advice";

const START_PAUSED: OptionField = {
  kind: "switch",
  key: "paused",
  label: "Start paused",
  help: "No timer runs while students find their tables and read the rules. Resume begins play.",
};

const TURN_CHOICES = [20, 30, TURN_SECONDS, 60, 90].map((value) => ({
  value,
  label: `${value} seconds`,
}));

interface OptionsProps {
  offer: GameOffer;
  settings: Settings;
  onChange: (changed: Partial<Settings>) => void;
}

export function Options({ offer, settings, onChange }: OptionsProps): ReactNode {
  const { about, fields, botStyles } = offer;
  const pace = settings.pace === "off" || !about.timers ? "no" : settings.pace;
  const sizes = range(about.seats.min, about.seats.max + 1);
  const [isOpen, setOpen] = useState(false);
  const lengthField = lengthFieldOf(fields);
  const [rare, usual] = partition(
    fields.filter((field) => field !== lengthField),
    (field) => field.rare === true,
  );
  const refit = (changed: Partial<Settings>): void =>
    onChange({ ...changed, fitting: lengthField !== undefined });
  const rowsOf = (some: OptionField[]): ReactNode => (
    <GameOptions offer={{ ...offer, fields: some }} settings={settings} onChange={onChange} />
  );
  const lengthName = lengthField?.label.toLowerCase();
  const summary = [
    settings.minutes === "" ? "No clock" : `${settings.minutes} minutes`,
    lengthField &&
      (settings.fitting
        ? `finding a ${lengthName}…`
        : `${lengthName} ${String(settings.options[lengthField.key])}`),
    !about.freeForm && `${pace} timers`,
    settings.contrast && "an experiment",
  ];
  return (
    <details className="panel px-4" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="py-3 text-sm font-medium">
        <span>Options</span>
        <span className="ml-3 font-normal text-soft">{summary.filter(Boolean).join(", ")}</span>
      </summary>
      <div className="divide-y border-t">
        <Row
          label="Minutes on the clock"
          help={`${lengthField ? `Give the time that you have, and the ${lengthName} is set to suit. ` : ""}When it runs out, ${about.freeForm ? "there is a last call" : "the last round is called"}. Leave it empty for no clock.`}
          control={(props) => (
            <input
              {...props}
              type="number"
              min={1}
              max={MOST_MINUTES}
              className="field w-20 px-2 py-1.5 text-sm"
              value={settings.minutes}
              onChange={({ target }) => refit({ minutes: target.value })}
            />
          )}
        />
        {lengthField && (
          <div>
            <GameOptions
              offer={{ ...offer, fields: [lengthField] }}
              settings={settings}
              onChange={(changed) => onChange({ ...changed, fitting: false })}
            />
            {(isOpen || settings.fitting) && (
              <SlotAdvice field={lengthField} {...{ offer, settings, onChange }} />
            )}
          </div>
        )}
        <OptionRow
          field={START_PAUSED}
          value={settings.paused}
          onChange={(paused) => onChange({ paused: paused === true })}
        />
        {about.timers && (
          <ChoiceRow
            label="Timers"
            help={`Standard gives ${about.timers} Brisk takes a third off, and relaxed adds two thirds.`}
            choices={PACES.map((value) => ({ value, label: sentenceCase(value) }))}
            value={settings.pace}
            onChange={(pace) => onChange({ pace })}
          />
        )}
        {!about.roles && (
          <ChoiceRow
            label="Seats at a table"
            help={`Best with ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(about.seats.preferred.map(String))}. Bots fill the seats that are left over.`}
            choices={[
              { value: null, label: "To suit the class" },
              ...sizes.map((value) => ({ value, label: String(value) })),
            ]}
            value={settings.size}
            onChange={(size) => onChange({ size })}
          />
        )}
        {!isCase(offer) && rowsOf(usual)}
        <details>
          <summary className="py-3 text-sm font-medium">Advanced</summary>
          <div className="divide-y border-t">
            {!isCase(offer) && rowsOf(rare)}
            {lengthField && (
              <ChoiceRow
                label="Time a turn"
                help="What you expect a turn to take, with its talk. It is used only to fit the game to your minutes."
                choices={TURN_CHOICES}
                value={settings.turnSeconds ?? TURN_SECONDS}
                onChange={(turnSeconds) => refit({ turnSeconds })}
              />
            )}
            <ChoiceRow
              label="Bots"
              help={`How bots play${about.roles ? ", if a table has too few students" : ""}. Mixed seats some of each style.`}
              choices={botStyles.map((value) => ({ value, label: sentenceCase(value) }))}
              value={settings.bots}
              onChange={(bots) => onChange({ bots })}
            />
            <ExperimentRows fields={fields} settings={settings} onChange={onChange} />
          </div>
        </details>
      </div>
    </details>
  );
}

/** Those of the game itself. A case has them on its card, in plain sight. */
export function GameOptions({ offer, settings, onChange }: OptionsProps): ReactNode {
  return offer.fields.map((field) => (
    <OptionRow
      key={field.key}
      field={field}
      value={settings.options[field.key]}
      onChange={(value) => onChange({ options: { ...settings.options, [field.key]: value } })}
    />
  ));
}
