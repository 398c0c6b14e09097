// Somebody who has begun goes on with the lesson that they last had open with Python.
const last = JSON.parse(
  localStorage.getItem(`puzzlelib-last:${new URL("lite/", location).pathname}`),
);
const start = document.querySelector(".start.with-python");
if (last && start) {
  start.search = `?path=${last.path}`;
  start.textContent = `Go on with ${last.title}`;
}

// The race on the front page starts when it is first scrolled into view.
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
  const race = document.querySelector(".race [data-widget]");
  const inView = new IntersectionObserver(
    ([{ isIntersecting }]) => {
      if (!isIntersecting) return;
      inView.disconnect();
      race.querySelector(".pz-main").click();
    },
    { threshold: 0.4 },
  );
  new MutationObserver((_, drawing) => {
    drawing.disconnect();
    inView.observe(race);
  }).observe(race, { childList: true });
}
