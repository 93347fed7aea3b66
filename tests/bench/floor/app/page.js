import { insert } from "./actions";

export default function Page() {
  return <form action={insert} />;
}
