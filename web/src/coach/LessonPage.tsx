export const LessonPage = () => null;
