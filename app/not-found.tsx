import type { ReactNode } from "react";
import { Doorway, Onward } from "@/app/_ui/page/entry-page";

export default function NotFound(): ReactNode {
  return (
    <Doorway title="Wrong floor" lead="There is no page at this address.">
      <Onward href="/">Go to the front page</Onward>
    </Doorway>
  );
}
