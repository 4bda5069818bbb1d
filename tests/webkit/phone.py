"""A WebKit window the size of a phone, worked with the pointer."""

import os
from pathlib import Path

from selenium.webdriver import ActionChains

from tests.support.server import until

# The middle of the first match, once that is what a finger there would touch.
AIM = """
const [selector, name] = arguments;
const named = (each) => (each.getAttribute("aria-label") ?? each.textContent).trim().startsWith(name);
const usable = (each) => !each.matches(":disabled, [aria-disabled=true]");
const target = [...document.querySelectorAll(selector)].filter(named).find(usable);
if (!target || document.querySelector(".sheet")?.getAnimations().length) return null;
const middle = () => {
  const box = target.getBoundingClientRect();
  const point = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return (target.ownerSVGElement ?? target).contains(document.elementFromPoint(...point)) ? point : null;
};
return middle() ?? (target.scrollIntoView({block: "center"}), null);
"""
# A screenshot is of the last frame drawn, which can be behind the page.
SETTLE = """
const ending = document.getAnimations().filter((each) => each.effect.getTiming().iterations < Infinity);
Promise.allSettled(ending.map((each) => each.finished)).then(() => setTimeout(arguments[0], 300));
"""


class Phone:
    def __init__(self, driver, size):
        self.driver, self.size = driver, list(size)
        driver.set_window_size(*size)
        until(lambda: self.run("return innerWidth") == size[0])
        toolbar = size[1] - self.run("return innerHeight")
        driver.set_window_size(size[0], size[1] + toolbar)
        until(lambda: self.run("return [innerWidth, innerHeight]") == self.size)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, url):
        self.driver.get(url)
        assert self.run("return window.watched"), "errors on this page would go unnoticed"

    def take_problems(self):
        return self.run(
            "const {problems = ''} = sessionStorage; delete sessionStorage.problems; return problems"
        ).splitlines()

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)"
        return self.run(script, selector)

    def sees(self, text, within="body"):
        until(lambda: any(text in each for each in self.texts(within)))

    def sees_no(self, selector):
        until(lambda: not self.texts(selector))

    def _point_at(self, name, selector):
        x, y = until(lambda: self.run(AIM, selector, name))
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y)
        return actions

    def tap(self, name="", selector="button"):
        """Tap the first match whose name starts with `name`."""
        self._point_at(name, selector).click().perform()

    def press(self, name):
        self._point_at(name, "button").click_and_hold().perform()

    def release(self):
        ActionChains(self.driver).release().perform()

    def type(self, text):
        self.tap(selector="input")
        ActionChains(self.driver).send_keys(text).perform()

    def hold_to_confirm(self):
        self.press("Hold to confirm")
        self.sees_no(".sheet")
        self.release()

    def check(self, name):
        """No sideways scroll, and no field that an iPhone zooms to.

        With MASQUERADE_SHOTS set to a folder, it also saves a screenshot there under this name.
        """
        if folder := os.environ.get("MASQUERADE_SHOTS"):
            self.driver.execute_async_script(SETTLE)
            self.driver.save_screenshot(Path(folder) / f"webkit-{name}-{self.size[0]}.png")
        assert self.run("return document.body.scrollWidth") <= self.size[0], f"{name} scrolls sideways"
        small = self.run(
            """return [...document.querySelectorAll("input:not([type=checkbox]), select, textarea")]
                .filter(field => parseFloat(getComputedStyle(field).fontSize) < 16)
                .map(field => field.outerHTML)"""
        )
        assert small == [], f"{name} has fields with text under 16px"
