import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Change } from "@/app/_editor/editing";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import type { Draft } from "@/lib/cases/draft/draft";
import { useEditing } from "./editing";

type ChangeProps = { label: string; change: Change<Draft>; disabled: boolean };

export function AddButton({ label, change, disabled }: ChangeProps): ReactNode {
  const { edit } = useEditing();
  return (
    <Button tone="quiet" className="self-start" disabled={disabled} onClick={() => edit(change)}>
      <Plus />
      {label}
    </Button>
  );
}

/** It asks first if something that was typed would go with it. */
export function RemoveButton(props: ChangeProps & { loses: string | false }): ReactNode {
  const { label, change, disabled, loses } = props;
  const { edit } = useEditing();
  const button = {
    tone: "quiet",
    "aria-label": `Remove ${label}`,
    disabled,
    children: <Trash2 />,
  } as const;
  if (!loses) return <Button {...button} onClick={() => edit(change)} />;
  return (
    <ConfirmButton
      {...button}
      question={`Remove ${label}?`}
      consequence={`${loses} will go too.`}
      confirmLabel="Remove"
      onConfirm={() => edit(change)}
    />
  );
}
