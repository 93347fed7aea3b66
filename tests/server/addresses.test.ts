import { expect, test } from "vitest";
import { addressesFor } from "@/lib/server/addresses";

const adapter = (address: string, mac = "a4:83:e7:00:00:01") => [
  { address, mac, family: "IPv4" as const, internal: address === "127.0.0.1" },
];
const loopback = { lo: adapter("127.0.0.1") };

test.each([
  ["a Mac's VPN", { utun3: adapter("10.8.0.2"), en0: adapter("192.0.2.7") }],
  ["Docker's bridge", { docker0: adapter("172.17.0.1"), wlp2s0: adapter("192.0.2.7") }],
  ["a cable that leads nowhere", { eth0: adapter("169.254.3.3"), wlan0: adapter("192.0.2.7") }],
  [
    "VirtualBox under a plain name",
    { "Ethernet 2": adapter("192.168.56.1", "0a:00:27:00:00:05"), "Wi-Fi": adapter("192.0.2.7") },
  ],
])("the room is given the real network, not %s", (_, adapters) => {
  expect(addressesFor(3000, undefined, { ...loopback, ...adapters })).toEqual({
    instructor: "http://localhost:3000",
    room: "http://192.0.2.7:3000",
  });
});

test("a computer on no network has no address for the room", () => {
  expect(addressesFor(3000, "0.0.0.0", loopback).room).toBeNull();
});

test("a server on one address gives that address to everyone", () => {
  expect(addressesFor(80, "2001:db8::1", loopback)).toEqual({
    instructor: "http://[2001:db8::1]:80",
    room: "http://[2001:db8::1]:80",
  });
});
