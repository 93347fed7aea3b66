import clsx from "clsx";
import { CircleCheck, LoaderCircle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem } from "@/app/_ui/controls/fields";
import { QrCode } from "@/app/_ui/qr-code";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import type { JoinAddress } from "@/lib/sessions/joining/join-address";
import { Form } from "@/app/_ui/controls/form";
import { useConsole } from "../console";
import { chooseAddress } from "../actions";

/** The likeliest cause first. */
const ADVICE = [
  ["Same network.", "Put the phone on the Wi-Fi that this computer uses, not the guest one."],
  ["No VPN.", "Turn it off on both, or try another of the addresses above."],
  ["Firewall.", "Let Node accept incoming connections on this computer, on public networks too."],
  [
    "Still nothing?",
    "Many campus networks keep devices apart. Use a hotspot or your own router, or ask IT for a public address that leads here.",
  ],
];

/** A phone can get through while these stop a laptop. */
const LAPTOP_ADVICE = [
  [
    "A Mac with Chrome or Firefox.",
    "From macOS 15, the browser needs permission. Turn it on in System Settings, Privacy & Security, Local Network, and restart the browser. Or use Safari.",
  ],
  [
    "Chrome warns that the site is not secure.",
    "It may do so before plain http at a public address, which many campuses hand out. Choose Continue to site, or ask IT for an https address.",
  ],
];

interface ReachDialogProps {
  reach: JoinAddress;
  link: string;
  onChange: (reach: JoinAddress) => void;
  onClose: () => void;
}

export function ReachDialog({ reach, link, onChange, onClose }: ReachDialogProps): ReactNode {
  const { reachedAt } = reach;
  return (
    <Dialog title="Can the room reach you?" wide onClose={onClose}>
      <div className="grid gap-6 md:grid-cols-[17rem_minmax(0,1fr)]">
        <div className="flex flex-col gap-3 text-sm">
          <QrCode url={link} className="w-full max-w-68 self-center rounded-xl border" />
          <p>Scan this with a phone on the students’ Wi-Fi. You need not join.</p>
          <p
            role="status"
            className={clsx(
              "flex items-center gap-2 rounded-lg p-3 font-medium [&>svg]:size-5 [&>svg]:shrink-0",
              reachedAt ? "bg-good/12 text-good" : "bg-well",
            )}
          >
            {reachedAt ? <CircleCheck /> : <LoaderCircle className="animate-spin" />}
            <span>
              {reachedAt
                ? `A phone got through on ${new Date(reachedAt).toLocaleString("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" })}.`
                : "No phone has got through yet."}
            </span>
          </p>
        </div>
        <div className="flex flex-col gap-5 text-sm">
          <Addresses reach={reach} onChange={onChange} />
          <div>
            <h3 className="eyebrow mb-2">If the page does not open</h3>
            <ol className="flex list-decimal flex-col gap-1.5 pl-5">
              {ADVICE.map(([cause, remedy]) => (
                <li key={cause}>
                  <strong>{cause}</strong> {remedy}
                </li>
              ))}
            </ol>
            <details className="mt-2">
              <summary className="py-1 font-medium text-accent">
                If a phone gets through, but a Mac or Chrome does not
              </summary>
              {LAPTOP_ADVICE.map(([cause, remedy]) => (
                <p key={cause} className="mt-1.5 pl-5">
                  <strong>{cause}</strong> {remedy}
                </p>
              ))}
            </details>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function Addresses({ reach, onChange }: Pick<ReachDialogProps, "reach" | "onChange">): ReactNode {
  const { id } = useConsole();
  const { attempt, problem } = useAttempt();
  const [typed, setTyped] = useState(reach.publicUrl ?? "");
  const choose = (adapter: string | null, publicUrl: string | null): void =>
    attempt(() => chooseAddress(id, { adapter, publicUrl }), onChange);
  // An adapter that has been unplugged leaves the automatic address in force.
  const current = reach.adapters.find(({ name }) => name === reach.adapter)?.name ?? null;
  const options = [
    { name: null, label: "Automatic", url: reach.automatic },
    ...reach.adapters.map(({ name, url, virtual }) => ({
      name,
      label: virtual ? `${name} (VPN or virtual)` : name,
      url,
    })),
  ];

  return (
    <fieldset className="flex min-w-0 flex-col gap-1">
      <legend className="eyebrow mb-2">The address that the room is given</legend>
      {options.map(({ name, label, url }) => (
        <Option
          key={label}
          label={label}
          url={url}
          checked={!reach.publicUrl && name === current}
          onPick={() => choose(name, null)}
        />
      ))}
      {reach.publicUrl && <Option label="Public address" url={reach.publicUrl} checked />}
      <Form className="my-1 flex gap-2" onSubmit={() => choose(null, typed.trim())}>
        <input
          aria-label="A public address"
          placeholder="Or a public one: https://class.example.edu"
          inputMode="url"
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="field min-w-0 flex-1 py-1.5"
        />
        <Button type="submit">Use it</Button>
      </Form>
      <Problem>{problem}</Problem>
    </fieldset>
  );
}

interface OptionProps {
  label: string;
  url: string;
  checked: boolean;
  onPick?: () => void;
}

function Option({ label, url, checked, onPick }: OptionProps): ReactNode {
  return (
    <label className="flex cursor-pointer flex-wrap items-center gap-x-2.5 rounded-lg border px-3 py-2 has-checked:border-accent">
      <input type="radio" name="address" checked={checked} onChange={() => onPick?.()} />
      <span className="flex-1 font-medium">{label}</span>
      <span translate="no" className="wrap-anywhere text-soft">
        {url}
      </span>
    </label>
  );
}
