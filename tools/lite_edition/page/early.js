// JupyterLab would ask for Python only once it has loaded itself and the notebook. So the first
// kernel's worker is started now, and is handed over when it is asked for.
{
  const { src: here, dataset } = document.currentScript;
  const { serviceWorker } = navigator;
  let early;
  let isAskedFor = false;

  const start = () => {
    if (!isAskedFor) early ??= new Worker(new URL("early-worker.mjs", here), { type: "module" });
  };

  window.Worker = new Proxy(Worker, {
    construct(Plain, [url, options]) {
      const isFirstKernel = !isAskedFor && String(url).includes("/comlink.worker.");
      isAskedFor ||= isFirstKernel;
      return (isFirstKernel && early) || new Plain(url, options);
    },
  });

  // A worker reaches the learner's files through the service worker that its page had when it began.
  // An isolated page has another kind of worker.
  if (serviceWorker && !crossOriginIsolated) {
    const address = new URL("../service-worker.js?enableCache=false", here);
    // Or else JupyterLite would take it for an old one, and remove it from under the downloads.
    localStorage.setItem(`${address}-version`, dataset.version);
    if (serviceWorker.controller) start();
    else {
      serviceWorker.addEventListener("controllerchange", start);
      serviceWorker.register(address).catch(() => {}); // or the page would say that it has failed
    }
  }
}
