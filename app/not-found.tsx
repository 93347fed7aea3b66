import type { ReactNode } from "react";
import { Doorway, Onward } from "./_ui/doorway";

export default function NotFound(): ReactNode {
  return (
    <Doorway title="Wrong floor" lead="There is no page at this address.">
      <Onward href="/">Go to the front page</Onward>
    </Doorway>
  );
}
