@import java.util.Currency
@import org.novaris.web.console.form.AmountFields
@param Currency currency = null
<%-- Tells console.js how to format the form's amounts. Without a currency it reads the form's field "currency". --%>
<span hidden data-currency="${currency == null ? null : currency.getCurrencyCode()}" data-decimals="${AmountFields.writeDecimalsJson(currency)}"></span>
