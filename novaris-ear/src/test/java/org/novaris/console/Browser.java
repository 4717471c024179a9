package org.novaris.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.novaris.harness.Ports;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * Chromium on the shared server's console, with elements located by visible text. A test fails on any error in the
 * browser's console, and on any page where {@link #MARKUP} has become an element.
 */
final class Browser implements BeforeEachCallback, AfterEachCallback {
    static final String MARKUP = "\"'></textarea><img src=x class=typed-markup>&amp;";

    private static ChromeDriver driver;

    @Override
    public void beforeEach(ExtensionContext test) {
        if (driver == null) {
            driver = startDriver();
            Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
        }
        driver.manage().deleteAllCookies();
    }

    @Override
    public void afterEach(ExtensionContext test) {
        if (driver != null) {
            assertThat(takeConsoleErrors())
                    .as("errors in the browser's console")
                    .isEmpty();
        }
    }

    /** Returns the browser console errors since the previous call. */
    List<String> takeConsoleErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .toList();
    }

    Browser signIn(User user) {
        return openPage("/sign-in")
                .fillField("Account", user.getAccount())
                .fillField("Password", User.PASSWORD)
                .clickControl("Sign in")
                .awaitText("Sign out");
    }

    Browser openPage(String path) {
        driver.get(Server.getShared().getUrl() + path);
        return this;
    }

    /** Fills the last field with {@code label}, which in a list of rows is in the newest row. */
    Browser fillField(String label, String text) {
        WebElement field = findField(label);
        if (field.getTagName().equals("select")) {
            field.findElement(By.xpath("option[normalize-space() = '" + text + "']"))
                    .click();
        } else if ("date".equals(field.getDomAttribute("type"))) {
            // The key sequence of a date input depends on the browser locale.
            driver.executeScript(
                    "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', {bubbles: true}))",
                    field,
                    text);
        } else {
            field.clear();
            field.sendKeys(text);
        }
        return this;
    }

    WebElement findField(String label) {
        return findVisibleElement(
                ".//label[span = '%1$s']/*[@name] | .//*[@name][@aria-label = '%1$s']".formatted(label));
    }

    Browser clickControl(String caption) {
        findControl("", caption).click();
        return this;
    }

    /** Clicks the control within the element that {@code scopeXpath} selects. */
    Browser clickControl(String scopeXpath, String caption) {
        findControl(scopeXpath, caption).click();
        return this;
    }

    WebElement findControl(String scopeXpath, String caption) {
        WebElement control =
                findVisibleElement(".%s//*[self::button or self::a or self::summary][normalize-space() = '%s']"
                        .formatted(scopeXpath, caption));
        driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", control);
        return control;
    }

    Browser sendKeys(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
        return this;
    }

    /** Waits until the page contains all {@code texts}, ignoring line breaks. */
    Browser awaitText(String... texts) {
        waitUntil(() -> assertThat(getText()).contains(texts));
        assertThat(driver.findElements(By.cssSelector("img[src=x i]")))
                .as("markup that was typed")
                .isEmpty();
        return this;
    }

    /** Reloads the page until it contains all {@code texts}, for results that the server produces asynchronously. */
    Browser reloadUntilText(String... texts) {
        waitUntil(() -> {
            driver.navigate().refresh();
            assertThat(getText()).contains(texts);
        });
        return awaitText(texts);
    }

    /** Returns the visible text, or an empty string while the page is loading. */
    String getText() {
        return executeScript("return document.readyState === 'complete' ? document.body.innerText : ''")
                .toString()
                .replaceAll("\\s+", " ");
    }

    String getPath() {
        return executeScript("return location.pathname + location.search").toString();
    }

    Object executeScript(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    ChromeDriver getDriver() {
        return driver;
    }

    /** Returns the last visible match, within the open dialog if there is one. */
    private WebElement findVisibleElement(String xpath) {
        var found = new ArrayList<WebElement>();
        waitUntil(() -> {
            var scope = (WebElement)
                    executeScript(
                            "return document.readyState === 'complete' ? document.querySelector('dialog[open]') ?? document.body : null");
            assertThat(scope).as("a loaded page").isNotNull();
            found.addAll(scope.findElements(By.xpath(xpath)).stream()
                    .filter(WebElement::isDisplayed)
                    .toList());
            assertThat(found).as("%s in: %s", xpath, getText()).isNotEmpty();
        });
        return found.get(found.size() - 1);
    }

    private static void waitUntil(Runnable check) {
        await().atMost(Server.TIMEOUT)
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(check::run);
    }

    private static ChromeDriver startDriver() {
        Optional<File> chromium = findExecutable("chromium");
        Optional<File> chromedriver = findExecutable("chromedriver");
        boolean installed = chromium.isPresent() && chromedriver.isPresent();
        assertThat(installed || !"true".equals(System.getenv("CI")))
                .as("CI needs chromium and chromedriver")
                .isTrue();
        assumeTrue(installed, "chromium and chromedriver are not on the PATH");
        var options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                // Chromium's sandbox cannot start as root. The resolver rule restricts the browser to loopback.
                .addArguments(
                        "--headless",
                        "--no-sandbox",
                        "--disable-dev-shm-usage",
                        "--disable-gpu",
                        "--window-size=1400,1000")
                .addArguments("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .usingPort(Ports.allocatePort())
                        .build(),
                options);
    }

    private static Optional<File> findExecutable(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, program).toFile())
                .filter(File::canExecute)
                .findFirst();
    }
}
