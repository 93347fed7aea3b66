import { range } from "es-toolkit";
import type { ReactNode } from "react";
import { sentenceCase } from "@/app/_ui/words";
import type { OptionField } from "@/lib/engine/options";
import { PACES } from "@/lib/engine/pace";
import type { Settings } from "@/lib/sessions/launch/settings";
import { MOST_MINUTES } from "@/lib/tables/limits";
import { ExperimentRows } from "./experiment-rows";
import { isCase, type GameOffer } from "./game-picker";
import { ChoiceRow, OptionRow, Row } from "./option-rows";

const START_PAUSED: OptionField = {
  kind: "switch",
  key: "paused",
  label: "Start paused",
  help: "No timer runs while students find their tables and read the rules. Resume begins play.",
};

interface OptionsProps {
  offer: GameOffer;
  settings: Settings;
  onChange: (changed: Partial<Settings>) => void;
}

export function Options({ offer, settings, onChange }: OptionsProps): ReactNode {
  const { about, fields, botStyles } = offer;
  const pace = settings.pace === "off" || !about.timers ? "no" : settings.pace;
  const sizes = range(about.seats.min, about.seats.max + 1);
  return (
    <details className="panel px-4">
      <summary className="py-3 text-sm font-medium">
        <span>Options</span>
        <span className="ml-3 font-normal text-soft">{`${settings.minutes === "" ? "No clock" : `${settings.minutes} minutes`}${about.freeForm ? "" : `, ${pace} timers`}${settings.contrast ? ", an experiment" : ""}`}</span>
      </summary>
      <div className="divide-y border-t">
        <Row
          label="Minutes on the clock"
          help={`When it runs out, ${about.freeForm ? "there is a last call" : "the last round is called"}. Leave it empty for no clock.`}
          control={(props) => (
            <input
              {...props}
              type="number"
              min={1}
              max={MOST_MINUTES}
              className="field w-20 px-2 py-1.5 text-sm"
              value={settings.minutes}
              onChange={({ target }) => onChange({ minutes: target.value })}
            />
          )}
        />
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
        <ChoiceRow
          label="Bots"
          help={`How bots play${about.roles ? ", if a table has too few students" : ""}. Mixed seats some of each style.`}
          choices={botStyles.map((value) => ({ value, label: sentenceCase(value) }))}
          value={settings.bots}
          onChange={(bots) => onChange({ bots })}
        />
        {!isCase(offer) && <GameOptions {...{ offer, settings, onChange }} />}
        <ExperimentRows fields={fields} settings={settings} onChange={onChange} />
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
