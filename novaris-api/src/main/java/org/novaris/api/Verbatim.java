package org.novaris.api;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import tools.jackson.databind.annotation.JsonDeserialize;

/**
 * Marks an identifier that is normalized when it is matched, not when it is parsed. Stored identifiers that are equal
 * after normalization can be distinguished only by their exact string.
 */
@JacksonAnnotationsInside
@JsonDeserialize(using = InputFormats.VerbatimDeserializer.class)
@Target({ElementType.FIELD, ElementType.PARAMETER})
@Retention(RetentionPolicy.RUNTIME)
public @interface Verbatim {}
