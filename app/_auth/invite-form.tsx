import { Copy } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import type { Result } from "@/lib/engine/result";
import { Form } from "@/app/_ui/controls/form";

interface InviteFormProps {
  label: string;
  submitLabel: string;
  /** Gives a link to pass on, if one is needed. */
  invite: (email: string) => Promise<Result<string | null>>;
  /**
   * The addresses that have an open invitation. A link is hidden once its address is no longer
   * among them.
   */
  invited: string[];
}

/** Asks for an e-mail address, and shows the link that comes of it. */
export function InviteForm({ label, submitLabel, invite, invited }: InviteFormProps): ReactNode {
  const [email, setEmail] = useState("");
  const [made, setMade] = useState<{ email: string; link: string } | null>(null);
  const { problem, pending, attempt } = useAttempt();
  return (
    <div className="flex flex-col gap-3">
      <Form
        className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2"
        onSubmit={() =>
          attempt(
            () => invite(email),
            (link) => {
              setMade(link ? { email: email.trim().toLowerCase(), link } : null);
              setEmail("");
            },
          )
        }
      >
        <TextField
          label={label}
          type="email"
          required
          autoComplete="off"
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <Button type="submit" tone="primary" className="h-10.5" disabled={pending}>
          {submitLabel}
        </Button>
      </Form>
      <Problem>{problem}</Problem>
      {made && invited.includes(made.email) && <LinkToSend key={made.link} {...made} />}
    </div>
  );
}

function LinkToSend({ email, link }: { email: string; link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    field.current?.select();
    // The clipboard API is missing on plain http.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div className="grid animate-rise grid-cols-[minmax(0,1fr)_auto] items-end gap-2 rounded-lg bg-well p-3 wrap-anywhere">
      <TextField
        ref={field}
        label={`Send this link to ${email}`}
        readOnly
        autoFocus
        value={link}
        onFocus={({ target }) => target.select()}
        className="text-sm"
      />
      <Button className="h-9.5" onClick={copy}>
        <Copy />
        <span aria-live="polite">{copied ? "Copied" : "Copy"}</span>
      </Button>
      <p className="col-span-2 text-xs text-soft">
        It makes their account, works once, and lasts a week. It is shown only now.
      </p>
    </div>
  );
}
