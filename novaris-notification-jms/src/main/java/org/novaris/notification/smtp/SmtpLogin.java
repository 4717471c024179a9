package org.novaris.notification.smtp;

import jakarta.mail.MessagingException;
import jakarta.mail.Transport;

/** Connects a transport and authenticates it. */
sealed interface SmtpLogin permits SmtpLogin.Password, OAuthLogin {
    void connectTransport(Transport transport) throws MessagingException;

    record Password(String user, String password) implements SmtpLogin {
        @Override
        public void connectTransport(Transport transport) throws MessagingException {
            transport.connect(user, password);
        }

        /** Omits the password. */
        @Override
        public String toString() {
            return user;
        }
    }
}
