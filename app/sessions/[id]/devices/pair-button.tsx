import { Smartphone } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { DialogButton } from "@/app/_ui/controls/dialog";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { QrCode } from "@/app/_ui/qr-code";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { Form } from "@/app/_ui/controls/form";
import { pairDevice, unpairDevice } from "./actions";
import type { Devices } from "./route";

export function PairButton({ id }: { id: string }): ReactNode {
  return (
    <DialogButton
      tone="quiet"
      title="Pair a device"
      aria-label="Pair a device"
      label={<Smartphone />}
      heading="Pair a device"
    >
      <Pairing id={id} />
    </DialogButton>
  );
}

function Pairing({ id }: { id: string }): ReactNode {
  const [devices, setDevices] = useState<Devices | null>(null);
  const [changes, setChanges] = useState(0);
  const [number, setNumber] = useState("");
  const { problem, pending, attempt } = useAttempt();

  useEffect(() => {
    async function look(): Promise<void> {
      const response = await fetch(`/sessions/${id}/devices`);
      if (response.ok) setDevices((await response.json()) as Devices);
    }
    // The console's own bar says when the connection is lost.
    look().catch(() => undefined);
  }, [id, changes]);

  function changed(): void {
    setNumber("");
    setChanges(changes + 1);
  }

  return (
    <div className="flex flex-col gap-4 text-base whitespace-normal">
      <p className="text-sm text-soft">
        A phone or another computer can be your console, remote or projector, for this session and
        today only. It is safe for the room to see this.
      </p>
      <div className="flex min-h-32 flex-wrap items-center gap-4">
        {devices && (
          <>
            <QrCode url={devices.address} className="size-32 shrink-0 rounded-lg border" />
            <p className="min-w-40 flex-1">
              On that device, scan this or go to{" "}
              <strong translate="no" className="block wrap-anywhere">
                {devices.address}
              </strong>
            </p>
          </>
        )}
      </div>
      <Form
        className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2"
        onSubmit={() => attempt(() => pairDevice(id, number), changed)}
      >
        <TextField
          label="The number that your device shows"
          inputMode="numeric"
          autoComplete="off"
          required
          value={number}
          onChange={({ target }) => setNumber(target.value)}
        />
        <Button type="submit" tone="primary" className="min-h-10" disabled={pending}>
          Pair
        </Button>
      </Form>
      <Problem>{problem}</Problem>
      <ul aria-label="Paired devices" aria-live="polite" className="divide-y border-t empty:hidden">
        {devices?.paired.map((paired) => (
          <li key={paired.id} className="flex items-center justify-between gap-2 py-2 text-sm">
            {`${paired.device} is paired`}
            <Button
              size="small"
              aria-label={`Unpair ${paired.device}`}
              onClick={() => attempt(() => unpairDevice(id, paired.id), changed)}
            >
              Unpair
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
