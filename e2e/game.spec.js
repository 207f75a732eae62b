import { expect } from '@playwright/test';
import { needsChromiumFor } from './support/firefox.js';
import { PHONE, test } from './support/game.js';

test('keys steer the bee, and a turn waits for an opening', async ({ page, game }) => {
  await game.open();
  await page.keyboard.press('ArrowRight');
  await game.tick(1);
  await game.expectBeeAt(8, 11);
  await page.keyboard.press('w');
  await game.tick(4);
  await game.expectBeeAt(11, 10);
  await expect(page.locator('#score')).toHaveText('20');
  await game.tick(5);
  await game.expectBeeAt(11, 7);
});

test('the spiders catch a bee that sits still, and a tap does not dismiss the card at once', async ({ page, game }) => {
  await game.open();
  await game.button('Play').click();
  await game.tickUntilCaught();
  await expect(page.locator('#lives')).toHaveText('2');
  await page.keyboard.press('ArrowLeft');
  await page.clock.runFor(60_000);
  await expect(game.card).toContainText('Caught!');

  await page.keyboard.press('ArrowLeft');
  await game.tick();
  await game.expectBeeAt(6, 11);
});

test.describe('a key that is held through a catch', () => {
  test.beforeEach(async ({ page, game }) => {
    await game.open();
    await page.keyboard.down('ArrowLeft');
    await game.tickUntilCaught();
  });

  test('steers once the card has been read', async ({ page, game }) => {
    await page.clock.runFor(699);
    await expect(game.card).toContainText('Caught!');
    await page.clock.runFor(1);
    await game.tick();
    await game.expectBeeAt(6, 11);
  });

  test('steers after the button too, though another key came and went', async ({ page, game }) => {
    await page.keyboard.press('ArrowRight');
    await game.button('Fly again').click();
    await game.tick();
    await game.expectBeeAt(6, 11);
  });

  test('does not start play behind Settings', async ({ page, game }) => {
    const toggle = await page.locator('details').evaluateHandle((drawer) => ({
      done: new Promise((resolve) => drawer.addEventListener('toggle', () => resolve())),
    }));
    await game.settings.click();
    await toggle.evaluate(({ done }) => done);
    await page.clock.runFor(60_000);
    await expect(game.card).toContainText('Caught!');
  });

  test('is forgotten when the window loses the focus', async ({ page, game }) => {
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await page.clock.runFor(60_000);
    await expect(game.card).toContainText('Caught!');
  });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 700 } });

  test('the pad and a swipe steer the bee', async ({ page, context, game }) => {
    needsChromiumFor(test, 'tap');
    await game.open();
    await expect(game.button('Right')).toBeInViewport({ ratio: 1 });
    await game.button('Left').tap();
    await game.tick(2);
    await game.expectBeeAt(5, 11);

    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 100, y: 300 });
    await touch('touchMove', { x: 200, y: 300 });
    await touch('touchEnd');
    await game.tick(3);
    await game.expectBeeAt(8, 11);
  });

  test('the pad steers after a catch only while it is held', async ({ page, game }) => {
    await game.open();
    await game.button('Left').hover();
    await page.mouse.down();
    await game.tickUntilCaught();
    await page.clock.runFor(700);
    await game.tick();
    await game.expectBeeAt(6, 11);

    await page.mouse.up();
    await game.tickUntilCaught();
    await page.clock.runFor(60_000);
    await expect(game.card).toContainText('Caught!');
  });
});
