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
