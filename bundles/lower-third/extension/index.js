/** @import NodeCG from "nodecg/types" */

/** A strap leaves by itself, so that a busy producer cannot forget it on air. */
const SHOWN_MS = 8000;

/** @param {NodeCG.ServerAPI} nodecg */
module.exports = function (nodecg) {
  nodecg.Replicant("people", { defaultValue: [] });
  // Off at first: this strap covers the podiums, which already show who is answering.
  nodecg.Replicant("followsAnswers", { defaultValue: false });
  const shown = nodecg.Replicant("shown", {
    defaultValue: /** @type {string | null} */ (null),
    persistent: false,
  });
  /** @type {NodeJS.Timeout | undefined} */
  let timer;

  function hide() {
    clearTimeout(timer);
    shown.value = null;
  }

  nodecg.listenFor("hide", hide);
  nodecg.listenFor("show", (id) => {
    if (typeof id !== "string") return;
    clearTimeout(timer);
    shown.value = id;
    timer = setTimeout(hide, SHOWN_MS);
  });
};
