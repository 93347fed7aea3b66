// A real OpenID Connect provider on loopback. Its login page asks only who you are.
// Like some universities' own, it puts its claims in the ID token, and answers 401 for userinfo.

import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

const CLIENT = { client_id: "corner-office", client_secret: "made up for the test" };
const LOGIN = `<!doctype html><title>Sample University</title>
  <form><label>Login <input name="login"></label><button>Continue</button></form>`;

export async function startIdentityProvider() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`;
  return {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
      OIDC_NAME: "Sample University",
    },
    register(appUrl: string) {
      const provider = providerFor(issuer, `${appUrl}/api/auth/callback/university`);
      const answer = provider.callback();
      server.on("request", (request, response) => {
        if (request.url!.startsWith("/interaction/")) logIn(provider, request, response);
        else if (request.url === "/me") response.writeHead(401).end();
        else answer(request, response);
      });
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function providerFor(issuer: string, redirectUri: string) {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  return new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [redirectUri] }],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    claims: { email: ["email", "xms_edov"] },
    conformIdTokenClaims: false,
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    findAccount: (_: unknown, sub: string) => ({
      accountId: sub,
      claims: () => ({ sub, email: `${sub}@example.edu`, xms_edov: sub !== "unverified" }),
    }),
  });
}

async function logIn(provider: Provider, request: IncomingMessage, response: ServerResponse) {
  const accountId = new URL(request.url!, provider.issuer).searchParams.get("login");
  if (!accountId) return void response.setHeader("Content-Type", "text/html").end(LOGIN);
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope("openid email");
  const consent = { grantId: await grant.save() };
  await provider.interactionFinished(request, response, { login: { accountId }, consent });
}
