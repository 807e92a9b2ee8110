// Optional, for a post: sizes each Queens figure to its content.
// <script src="https://example.org/queens/embed.js" async></script>
(() => {
  const site = new URL(".", document.currentScript.src);
  const figures = () =>
    [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(site.href));
  const askToFit = (frame) => frame.contentWindow?.postMessage("queens:fit", "*");

  addEventListener("message", ({ source, origin, data }) => {
    const frame = figures().find((each) => each.contentWindow === source);
    const isSandboxed = frame?.hasAttribute("sandbox") && origin === "null";
    if (!frame || (origin !== site.origin && !isSandboxed)) return;
    if (data === "queens:here") askToFit(frame);
    if (Number.isFinite(data?.queensHeight)) frame.style.height = `${data.queensHeight}px`;
  });
  figures().forEach(askToFit);
})();
