import { expect } from '@playwright/test';
import { WEB_PAGE, answer, refusal } from './support/game-answers.js';
import { DESKTOP, PHONE, test } from './support/game.js';

const ROWS = 13;

for (const [name, given, card] of [
  ['a missing key', refusal(401, 'unauthorized'), /The service needs a key\s+Enter an API key in Settings/],
  ['a wrong path', refusal(404, 'not_found'), /Mazeway was not found.*Check the address in Settings/s],
  ['a web page', WEB_PAGE, /Mazeway was not found.*Check the address in Settings/s],
  ['another server', answer(501, 'text/plain', 'No.'), /Mazeway was not found.*Check the address in Settings/s],
  ['a fault of the service', refusal(500, 'internal_error'), /The service had a problem\s+Try again.*Settings/],
]) {
  test(`the card for ${name} points to Settings, and steering tries again`, async ({ page, game }) => {
    await game.open();
    await page.route('**/api/mazes', (route) => route.fulfill(given), { times: 1 });
    await game.button('Play').click();
    await expect(game.card).toHaveText(card);
    await expect(game.card).not.toContainText('programmer');
    await game.expectFirstStep();
  });
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test('neither a tall card nor a short one covers the bee, in any row', async ({ page, game }) => {
      const expectRowInSight = async (row) => {
        const board = await page.getByRole('img').boundingBox();
        const card = await game.card.boundingBox();
        const rowAt = (y) => ((y - board.y) / board.height) * ROWS;
        expect(rowAt(card.y) > row + 1 || rowAt(card.y + card.height) < row, `row ${row} is in sight`).toBe(true);
        await expect(game.card).toBeInViewport({ ratio: 1 });
      };
      await game.open();
      await expectRowInSight(11);
      // The honey in the corner keeps the bee safe all the way up the right side.
      await page.keyboard.press('ArrowRight');
      await game.tick(6);
      await page.keyboard.press('ArrowUp');
      for (let row = 10; row >= 1; row--) {
        await game.tick();
        await game.expectBeeAt(13, row);
        await game.takeRequest();
        await page.clock.runFor(1000);
        await expect(game.card).toContainText('Waiting for the service');
        await expectRowInSight(row);
        await page.keyboard.press('p');
        await expect(game.card).toContainText('Paused');
        await expectRowInSight(row);
        await page.keyboard.press('p');
      }
    });
  });
}
