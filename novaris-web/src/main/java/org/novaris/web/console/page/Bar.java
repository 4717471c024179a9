package org.novaris.web.console.page;

/**
 * One bar of a bar chart.
 *
 * @param formattedValue the text that is displayed above the bar
 * @param title the tooltip, which is also the accessible name
 */
public record Bar(String label, double value, String formattedValue, String title) {}
