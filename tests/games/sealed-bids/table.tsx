"use client";

import { useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { AskBar } from "@/app/_table/ask-bar";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import { TableShell } from "@/app/_table/table-shell";
import { Button } from "@/app/_ui/controls/button";
import type { SealedBids } from "./game";

const RULES = "Each names a price in secret. If the buyer’s is no lower, you meet in the middle.";

export default function Table(): ReactNode {
  const { seat, view, status, prompts, answer } = useTable<SealedBids>();
  const [price, setPrice] = useState("");
  const [prompt] = prompts;
  const result = view.price === null ? "There was no deal." : `The lamp sold for €${view.price}.`;
  const news = status === "playing" ? "Waiting for the other side." : result;
  return (
    <TableShell rules={RULES}>
      <PhoneMiddle>
        <div className="panel grid flex-1 place-content-center gap-3 p-6 text-center">
          <h2 className="text-3xl">You are {seat === 1 ? "selling" : "buying"} a lamp</h2>
          <p>{`It is worth €${view.limit} to you. ${RULES}`}</p>
        </div>
      </PhoneMiddle>
      <AskBar
        alert={prompt ? { id: prompt.id, title: "Your price" } : null}
        text={prompt ? "Name your price, from €0 to €100." : news}
      >
        {prompt && (
          <>
            <input
              aria-label="Your price"
              type="number"
              className="field w-24 px-3 py-2"
              value={price}
              onChange={({ target }) => setPrice(target.value)}
            />
            <Button disabled={!price} onClick={() => void answer(prompt, Number(price))}>
              Seal it
            </Button>
          </>
        )}
      </AskBar>
    </TableShell>
  );
}
