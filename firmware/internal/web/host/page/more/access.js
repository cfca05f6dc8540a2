// Who else gets in: the service code, the page's addresses, and the key.

import { get, send } from "../api.js";
import { find, setText, styled } from "../dom.js";
import { saveKey } from "../memory.js";
import { onlyOnChange, state } from "../state.js";
import { action } from "../ui/actions.js";
import { hint } from "../ui/players.js";
import { askFirst } from "../ui/sheet.js";
import { showSuccess } from "../ui/toast.js";
import { phrase } from "../words.js";

export async function refreshServiceCode() {
  const { code } = await get("/service-code");
  setText(find("#service-code .content"), code);
}

/** @param {string} url */
function addressLink(url) {
  const link = styled("a.address", new URL(url).host);
  link.setAttribute("href", url);
  link.setAttribute("target", "_blank");
  return link;
}

const drawAddresses = onlyOnChange((/** @type {string[]} */ urls) => {
  find("#invite").hidden = state.table.kiosk;
  find("#phones .content").replaceChildren(hint(phrase("host.addresses", { n: urls.length })), ...urls.map(addressLink));
});

export async function refreshAddresses() {
  const { urls } = await get("/addresses");
  drawAddresses(urls);
}

async function renewKey() {
  const { key } = await send("POST", "/key");
  saveKey(key);
  showSuccess(phrase("host.done"));
}

find("#invite").onclick = action(async () => {
  await send("POST", "/invitation");
  showSuccess(phrase("host.invited"));
});
find("#renew").onclick = () => askFirst({ title: phrase("host.renew"), text: phrase("host.renew-is"), work: renewKey });
