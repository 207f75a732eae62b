import { expect } from '@playwright/test';
import { WEB_PAGE, refusal, withAnswers } from './support/game-answers.js';
import { DESKTOP, PHONE, test } from './support/game.js';

async function expectSteeringToWork(page, game) {
  await expect(game.card).toHaveText('Paused Steer to fly on.');
  await expect(page.locator('#card')).not.toHaveClass(/trouble/);
  await expect(page.getByRole('img')).toBeInViewport({ ratio: 1 });
  await game.expectFirstStep();
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test('the right key clears the failure, even with a blank after it', async ({ page, game }) => {
      await game.open();
      await page.route('**/api/**', (route) =>
        route.request().headers().authorization === 'Bearer sesame'
          ? route.fallback()
          : route.fulfill(refusal(401, 'unauthorized')),
      );
      await game.apply({ 'API key': 'barley' });
      await game.button('Play').click();
      await expect(game.card).toHaveText('The service refused the key Check the API key in Settings.');
      await game.apply({ 'API key': 'sesame ' });
      await expectSteeringToWork(page, game);
    });

    test('the right address clears the failure, even without its scheme', async ({ page, game, service }) => {
      await withAnswers([WEB_PAGE], async (url) => {
        await game.open(url);
        await game.button('Play').click();
        await expect(game.card).toContainText('Mazeway was not found');
      });
      await game.apply({ 'Service address': `127.0.0.1:${service.port}` });
      await expectSteeringToWork(page, game);
    });

    test('opening Settings pauses the game, and playing closes Settings', async ({ page, game }) => {
      await game.open();
      await game.button('Play').click();
      for (const resume of [
        () => game.button('Resume').click(),
        () => page.keyboard.press('ArrowRight'),
        () => game.button('Autopilot').click(),
      ]) {
        await game.settings.click();
        await expect(game.card).toContainText('Paused');
        await expect(game.button('Apply')).toBeInViewport({ ratio: 1 });
        await resume();
        await expect(game.button('Pause')).toBeVisible();
        await expect(game.button('Apply')).toBeHidden();
        await expect(page.getByRole('img')).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test('keys that are pressed in Settings do not reach the game', async ({ page, game }) => {
  await game.open();
  await game.settings.click();
  await page.getByLabel('API key').pressSequentially('wasp');
  await game.button('Apply').press('ArrowDown');
  await expect(page.getByLabel('API key')).toHaveValue('wasp');
  await expect(game.card).toContainText('Visit every flower');
});

test('addresses and keys are read as people type and paste them', async ({ page, game }) => {
  await game.open();
  for (const [label, typed, read] of [
    ['Service address', 'localhost:8080', 'http://localhost:8080'],
    ['Service address', ' HTTP://LocalHost:8081/ ', 'http://localhost:8081'],
    ['Service address', '8082', 'http://localhost:8082'],
    ['Service address', '[::1]:8083', 'http://[::1]:8083'],
    ['Service address', 'https://localhost/mazeway/?a=1#b', 'https://localhost/mazeway'],
    ['API key', '\u00a0sesame\t', 'sesame'],
    ['API key', 'Bearer barley', 'barley'],
    ['API key', ' ', ''],
  ]) {
    await game.apply({ [label]: typed });
    await expect(game.button('Apply')).toBeHidden();
    await expect(page.getByLabel(label)).toHaveValue(read);
  }
});

test('what cannot be read is refused in words that say what is wanted', async ({ page, game }) => {
  await game.open();
  await game.settings.click();
  for (const { label, mistakes, advice, right } of [
    {
      label: 'Service address',
      mistakes: ['', 'local host', 'ftp://localhost', 'http//localhost', 'localhost:80800', 'me:secret@localhost'],
      advice: /such as localhost:8080/,
      right: 'localhost:8080',
    },
    { label: 'API key', mistakes: ['open sesame', 'sésame'], advice: /no spaces inside/, right: 'sesame' },
  ]) {
    const input = page.getByLabel(label);
    for (const mistake of mistakes) {
      await input.fill(mistake);
      await input.press('Enter');
      expect(await input.evaluate(({ validationMessage }) => validationMessage), mistake).toMatch(advice);
      await expect(input).toBeVisible();
    }
    await input.fill(right);
  }
  await game.button('Apply').click();
  await expect(game.button('Apply')).toBeHidden();
});

test('a link may leave out the scheme, and a bad value in it gives way to the default', async ({ page, gameUrl }) => {
  for (const [query, service, tick] of [
    ['?service=localhost:9090&tick=120', 'http://localhost:9090', '120'],
    ['?service=ftp://localhost&tick=1', 'http://localhost:8080', '170'],
    ['', 'http://localhost:8080', '170'],
  ]) {
    await page.goto(gameUrl + query);
    await expect(page.getByLabel('Service address')).toHaveValue(service);
    await expect(page.getByLabel('Milliseconds a tick')).toHaveValue(tick);
  }
});
